models/props/pennant_flag
{
	cull none
	{
		map models/props/pennant_flag.jpg
		rgbGen lightingDiffuse
	}
}
